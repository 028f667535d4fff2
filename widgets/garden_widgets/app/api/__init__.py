"""The public functions and classes. They hand the ports to a table or a lesson."""
