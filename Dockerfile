FROM python:3.11-slim

# For overlays in Chinese.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-wqy-microhei && rm -rf /var/lib/apt/lists/*

ENV VIRTUAL_ENV=/opt/taolu PIP_NO_CACHE_DIR=1
RUN python -m venv $VIRTUAL_ENV
# An index with CPU builds of torch spares about 5 GB of CUDA libraries.
ARG TORCH_INDEX=""
RUN [ -z "$TORCH_INDEX" ] || $VIRTUAL_ENV/bin/pip install --index-url "$TORCH_INDEX" torch torchvision
COPY pyproject.toml README.md LICENSE NOTICE /source/
COPY taolu /source/taolu
RUN $VIRTUAL_ENV/bin/pip install "/source[cluster,text,train]"
COPY docker/make-secrets docker/taolu /usr/local/bin/

# A new volume takes its owner from the folder that it covers.
RUN useradd --uid 1000 --create-home taolu && install -d -o taolu -g taolu /data /secrets
USER taolu
ENV TAOLU_HOME=/data XDG_CACHE_HOME=/data/cache
CMD ["taolu", "--help"]
