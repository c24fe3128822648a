"""HTTP and WebSocket over `tables`. docs/http.md describes the routes."""
