"""The `taolu` command without its imports: a server loads them once, and forks for each command.

python warm.py serve SOCKET
python warm.py run SOCKET ARGUMENT...
"""

import json
import os
import socket
import socketserver
import sys
import traceback
from importlib import import_module

STREAMS = [0, 1, 2]


def run(address, *arguments):
    with socket.socket(socket.AF_UNIX) as server:
        server.connect(address)
        socket.send_fds(server, [b"."], STREAMS)
        server.sendall(json.dumps([arguments, os.path.realpath("."), dict(os.environ)]).encode() + b"\n")
        sys.exit(int(server.recv(16) or 1))


class Command(socketserver.StreamRequestHandler):
    def handle(self):
        for theirs, ours in zip(socket.recv_fds(self.request, 1, len(STREAMS))[1], STREAMS, strict=True):
            os.dup2(theirs, ours)
        sys.argv[1:], folder, environment = json.loads(self.rfile.readline())
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        status = 1
        try:
            import_module("taolu.cli.app").main()
        except SystemExit as ending:
            status = ending.code or 0
        except Exception:
            traceback.print_exc()
        sys.stdout.flush()
        sys.stderr.flush()
        self.wfile.write(str(status).encode())


class Server(socketserver.ForkingMixIn, socketserver.UnixStreamServer):
    pass


def serve(address):
    import gc

    import taolu

    for name in taolu.__all__:
        getattr(taolu, name)
    import_module("taolu.cli.app")
    taolu.reconstruct("examples/karate_drill.csv", style="karate", end=1)  # for what is loaded on first use
    gc.freeze()
    with Server(address, Command) as server:
        print("ready", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    {"run": run, "serve": serve}[sys.argv[1]](*sys.argv[2:])
