# From the top of the checkout: docker build -f docs/deploy/Dockerfile -t estoc .
FROM python:3.12-slim
COPY pyproject.toml README.md /source/
COPY docs /source/docs
COPY protocol /source/protocol
COPY server /source/server
COPY foundry-module /source/foundry-module
RUN pip install --no-cache-dir "/source[postgres]" && useradd estoc && install -d -o estoc /data
USER estoc
VOLUME /data
EXPOSE 8626
ENTRYPOINT ["estoc", "serve", "--host", "0.0.0.0", "--data", "/data", "--json-logs"]
