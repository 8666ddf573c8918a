"""One function for each request that the browser can make."""
