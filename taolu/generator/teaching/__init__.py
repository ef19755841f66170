"""What the network is trained on, and how."""
