"""The append-only record of fights, and all else that a server keeps. Its SQL serves both stores."""
