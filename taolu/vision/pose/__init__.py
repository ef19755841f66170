"""BlazePose: the body's points within one picture."""
