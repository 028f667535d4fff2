"""The compiled rules for ages 6+, and the expert that runs on them."""
