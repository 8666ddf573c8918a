"""The API that the browser calls. It is stateless: each request carries all that it needs."""
