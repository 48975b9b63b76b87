import hashlib
import http.server
import threading

import numpy as np
import pytest

import linreg_scratch as ls
from linreg_scratch.data import datasets
from linreg_scratch.data.sources import Source, locate

CONTENT = b"x,y\n1,2\n"
RAW_HOUSES = """county,city,zip,street,price,br,lsqft,bsqft,year,date,datesold
Alameda,Berkeley,1,"1 A St, Rear",500000,3,4000,1000,1950,2006-03-05,
Contra Costa,Orinda,1,B St,1000000,8,9000,2500,1990,2006-12-31,
Contra Costa,Point Richmond,1,C St,400000,2,3000,800,NA,2006-01-01,
Alameda,Berkeley,1,built in 2006,500000,3,4000,1000,2006,2007-03-05,
Alameda,Oakland,1,elsewhere,500000,3,4000,1000,1950,2006-03-05,
Alameda,Piedmont,1,too dear,4000000,3,4000,1000,1950,2006-03-05,
Alameda,Piedmont,1,too large,500000,3,4000,12000,1950,2006-03-05,
Alameda,Piedmont,1,lot too large,500000,3,100000,1000,1950,2006-03-05,
Alameda,Piedmont,1,no bedrooms,500000,NA,4000,1000,1950,2006-03-05,
Alameda,Piedmont,1,no lot,500000,3,,1000,1950,2006-03-05,
Alameda,Piedmont,1,malformed,500000,3,4000,1000,1950,2006-03-05,,extra
Alameda,Piedmont
"""


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A source on a loopback server, and the list of requests that it has had."""
    requests = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(404 if "gone" in self.path else 200)
            self.end_headers()
            self.wfile.write(CONTENT)

        def log_message(self, *args):
            pass

    monkeypatch.delenv("LINREG_SCRATCH_OFFLINE")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield (
            Source(
                "f.csv",
                f"http://127.0.0.1:{server.server_port}/f.csv",
                hashlib.sha256(CONTENT).hexdigest(),
                len(CONTENT),
            ),
            requests,
        )
        server.shutdown()


def test_a_download_is_checked_and_kept(served):
    source, requests = served
    assert locate(source).read_bytes() == locate(source).read_bytes() == CONTENT
    assert len(requests) == 1


@pytest.mark.parametrize("fault", ["hash", "gone"])
def test_a_failed_download_says_which_file_to_put_where(served, tmp_path, fault):
    source = (
        served[0]._replace(sha256="0")
        if fault == "hash"
        else served[0]._replace(url=served[0].url + "gone")
    )
    with pytest.raises(ls.DataUnavailableError, match="f.csv.*LINREG_SCRATCH_DATA"):
        locate(source)
    assert not list(tmp_path.rglob("*.csv*"))


def test_the_raw_houses_are_prepared_by_the_recipe(tmp_path, monkeypatch):
    (tmp_path / "sfhousing.csv").write_text(RAW_HOUSES)
    monkeypatch.setenv("LINREG_SCRATCH_DATA", str(tmp_path))
    houses = ls.load_dataset("sf_housing")
    assert list(houses["city"]) == ["Berkeley", "Lamorinda", "Point Richmond"]
    assert list(houses["br"]) == [3, 6, 2] and list(houses["ppsf"]) == [500, 400, 500]
    assert houses["log_price"][1] == 6 and "log_lsqft" in houses


def test_the_pinned_hashes_and_bundled_numbers_are_the_references(shared):
    for source in datasets.SOURCES.values():
        if source.file != "sfhousing.csv":
            content = (shared / "data" / source.file).read_bytes()
            assert (hashlib.sha256(content).hexdigest(), len(content)) == (
                source.sha256,
                source.size,
            )
    for name, file in [("auto_mpg", "mpg.csv"), ("boston", "boston_house_prices.csv")]:
        ours, theirs = ls.load_dataset(name), ls.read_csv(shared / "data" / file)
        for column in set(theirs) - {"name"}:
            np.testing.assert_array_equal(ours[column], theirs[column])
