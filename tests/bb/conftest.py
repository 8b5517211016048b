import pytest

from tests.bb.calls import mirrored


@pytest.fixture(params=[str, mirrored], ids=["home", "away"])
def view(request):
    return request.param
