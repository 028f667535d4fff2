"""The probability unit: its lessons on screen and on paper."""
