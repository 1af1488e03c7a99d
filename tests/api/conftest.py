import httpx2
import pytest

from memloft_mcp import http_app
from serving import bearer, served


@pytest.fixture
def server_options():
    return {}


@pytest.fixture
def url(loft, server_options):
    with served(http_app(loft, **{"rate_limit": 10**6} | server_options)) as address:
        yield address


@pytest.fixture
def ana(loft):
    return loft.tokens.issue("ana")[1]


@pytest.fixture
def post(url, ana):
    """Posts a body to an operation, by default with Ana's token."""

    def send(name, body=None, secret=ana, headers=None, **options):
        headers = bearer(secret) | (headers or {})
        return client.post(f"{url}/v1/{name}", json=body, headers=headers, **options)

    with httpx2.Client(trust_env=False, verify=False, timeout=60) as client:
        yield send


@pytest.fixture
def call(post):
    """The result of an operation that must work."""

    def result(name, /, **body):
        response = post(name, body)
        assert response.status_code == 200, response.text
        return response.json()

    return result
