"""The page and its server on 127.0.0.1, and the second server that shared links lead to."""
