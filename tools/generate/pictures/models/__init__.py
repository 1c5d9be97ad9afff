"""Things that appear in more than one picture. Each stands at the origin, faces -y, and is measured in metres."""
