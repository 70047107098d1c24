"""The twelve ship actions (A1 to A12), and Multi-Actions."""
