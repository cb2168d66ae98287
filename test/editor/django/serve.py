"""Makes the database and an owner, then serves the site on loopback."""

from wsgiref.simple_server import make_server

from django.contrib.auth import get_user_model
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.management import call_command
from django.core.servers.basehttp import ThreadedWSGIServer
from django.core.wsgi import get_wsgi_application

site = StaticFilesHandler(get_wsgi_application())
call_command("migrate", run_syncdb=True, verbosity=0)
get_user_model().objects.create_superuser("owner", password="for-this-test")
server = make_server("127.0.0.1", 0, site, ThreadedWSGIServer)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
