"""What a drill runs and breaks: processes, test hosts and relays."""
