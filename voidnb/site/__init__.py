"""The course and scenarios as a static site: `build` writes it, and `program` runs on each of its pages."""
