"""The `.void` format: a head of YAML that people type, and then a history in lines of JSON."""
