"""The jobs that users ask for; the only place where the parts meet."""
