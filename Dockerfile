FROM python:3.11-slim

WORKDIR /src
COPY constraints.txt ./
# PyPI's torch for Linux brings several GB of CUDA libraries.
RUN pip install --no-cache-dir --constraint constraints.txt --index-url https://download.pytorch.org/whl/cpu torch
COPY pyproject.toml README.md ./
COPY bot bot
COPY core core
COPY integrations integrations
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --create-home firstlight \
    && install --directory --owner firstlight --mode 700 /data /models

USER firstlight
WORKDIR /home/firstlight
ENV FIRSTLIGHT_DATA_DIR=/data HF_HOME=/models FIRSTLIGHT_HOST=0.0.0.0
VOLUME /data /models
EXPOSE 3000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:3000/readyz')"]
ENTRYPOINT ["firstlight"]
CMD ["serve"]
