"""Runs fse-baro for bench_diagnosis, under another Python. Each line of input is a job, and gets one line."""

import json
import sys

import pandas as pd
from baro.anomaly_detection import bocpd
from baro.root_cause_analysis import robust_scorer


def rank(path, onset, detect):
    rows = pd.read_parquet(path)
    wide = rows.pivot_table(index="time", columns=["service", "metric"], values="value").ffill().fillna(0)
    wide.columns = [f"{service}_{metric}" for service, metric in wide.columns]
    wide = wide.reset_index()
    changes = bocpd(wide.drop(columns="time")) if detect else []
    # Its scorer fails on a change with no rows on one side.
    changes = [it for it in changes if 0 < it < len(wide)]
    return robust_scorer(wide, inject_time=pd.Timestamp(onset), anomalies=changes or None)["ranks"]


if __name__ == "__main__":
    for line in sys.stdin:
        job = json.loads(line)
        print(json.dumps([rank(path, onset, job["detect"])[:1] for path, onset in job["cases"]]), flush=True)
