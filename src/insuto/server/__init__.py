"""HTTP and WebSocket over `tables`. docs/host/http.md describes the routes."""
