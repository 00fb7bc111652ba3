"""The geometry of a map: cells, walls, steps, sight and shortest ways. It knows no fighter and no game.

`Plan` is what is drawn, and `Ground` is a plan with the state of its doors. Both are plain Python.
`geometry`, `network` and `ways` need numpy, scipy and shapely, and are imported when a plan is first
prepared, so that a server which plays on no map never loads them.

Lengths are in cells, from the top left corner.
"""
