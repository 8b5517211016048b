"""The same jobs in a browser: routes, `pages/` in Jinja, and `static/` scripts that know no rule.

`app.create_app` is given a folder, a door and a way to run a job. Nothing here knows a server.
In `pages/`, a file whose name starts with an underscore holds macros.
"""
