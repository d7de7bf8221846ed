"""What the server does unasked: RQ jobs, the sweeper and the bots."""
