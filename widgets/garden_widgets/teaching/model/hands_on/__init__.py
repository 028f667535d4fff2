"""Answers made with the hands. Each is a form of plain controls, for screen and paper."""
