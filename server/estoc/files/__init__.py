"""What people type and save: encounters, house rules and cast lists."""
