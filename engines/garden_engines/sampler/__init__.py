"""Chains of coins, dice, spinners and bags, with their trials and their exact answers."""
