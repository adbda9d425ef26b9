# Any base will do that has `python3` (3.11 or newer) with the venv module.
ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
WORKDIR /source
COPY requirements.txt .
RUN python3 -m venv /opt/pig \
    && /opt/pig/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN /opt/pig/bin/pip install --no-cache-dir --no-deps . \
    && /opt/pig/bin/pip uninstall --yes pip setuptools

FROM ${BASE_IMAGE}
COPY --from=build /opt/pig /opt/pig
ENV PATH=/opt/pig/bin:$PATH \
    PORT=8000 \
    PYTHONDONTWRITEBYTECODE=1
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python3", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["pig-game", "--production"]
