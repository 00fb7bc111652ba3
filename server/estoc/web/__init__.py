"""The server's one port: the websocket, the browser table, the module, health and metrics."""
