# UNTRIED: this image has never been built. From the checkout: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
COPY . /source
RUN UV_PROJECT_ENVIRONMENT=/opt/owlwood \
    uv sync --project /source --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim
COPY --from=build /opt/owlwood /opt/owlwood
RUN useradd --system owlwood && install -d -o owlwood -m 700 /data
USER owlwood
ENV PATH=/opt/owlwood/bin:$PATH OWLWOOD_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["owlwood", "start"]
