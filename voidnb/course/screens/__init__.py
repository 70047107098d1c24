"""The course's screens, which any host can show."""
