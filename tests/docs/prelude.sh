# What a page's shell knows before its first block. An example reaches only its own folder and its own servers.
set -euo pipefail
SERVER=http://127.0.0.1:8000
API=$SERVER/api/v1

# `exit`, since -e forgives a failure to the left of &&.
taolu() {
  if [[ $(realpath -m "$TAOLU_HOME") != "$SCRATCH"/* || ${TAOLU_DATABASE_URL:-}${TAOLU_REDIS_URL:-} ]]; then
    echo "it names a server, or a folder outside the page's own: mark it as not run" >&2
    exit 1
  fi
  local -x TAOLU_NEO4J_URL=${TAOLU_NEO4J_URL:+${OWN_NEO4J:?only a page with Cypher has a Neo4j server}}
  local -x TAOLU_NEO4J_USER= TAOLU_NEO4J_PASSWORD=
  if [[ $1 == serve ]]; then
    serve_behind "$@"
  else
    python -S "$WARM" run "$WARM_SOCKET" "$@" || exit
  fi
}
.venv/bin/taolu() { taolu "$@"; }

serve_behind() {
  [[ ${OWN_PORT:-} ]] && return
  python -m taolu "$@" --host 127.0.0.1 --port 0 &>"$SCRATCH/server.log" &
  until OWN_PORT=$(grep -soP 'Serving on \S+:\K\d+' "$SCRATCH/server.log"); do
    kill -0 $! || { cat "$SCRATCH/server.log"; exit 1; }
    sleep 0.1
  done
  TOKEN=$(taolu token create admin)
}

curl() {
  command curl --disable --silent --show-error --fail-with-body --noproxy '*' --connect-to "::127.0.0.1:$OWN_PORT" "$@" ||
    exit
}

# Waiting for a job need not be polite here.
sleep() { command sleep 0.2; }
