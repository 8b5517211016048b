"""Pages whose Python runs in the browser wait for it, so that no questions pile up."""

import pytest

# The address's query makes the module load afresh, after the page has been marked.
ASK_WITH_NO_TIME = """
document.documentElement.toggleAttribute('data-in-browser', arguments[0]);
return import(`/static/requests.js?${arguments[0]}`)
  .then(({fetchWithin}) => fetchWithin(0, '/print.svg?kind=rules'))
  .then((answer) => answer.response.status, (error) => error.name)"""


@pytest.mark.parametrize(("in_browser", "outcome"), [(True, 200), (False, "AbortError")])
def test_only_a_request_to_a_server_is_given_up(at_desk, in_browser, outcome):
    assert at_desk.run(ASK_WITH_NO_TIME, in_browser) == outcome
