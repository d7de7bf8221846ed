FROM python:3.12-slim AS build
WORKDIR /source
RUN python -m venv /opt/estimation
COPY requirements.lock .
RUN /opt/estimation/bin/pip install --no-cache-dir -r requirements.lock
COPY . .
RUN /opt/estimation/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim
RUN useradd --system --uid 10001 --create-home estimation && install -d -o estimation -m 700 /data
COPY --from=build /opt/estimation /opt/estimation
ENV PATH=/opt/estimation/bin:$PATH ESTIMATION_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz', timeout=4)"]
ENTRYPOINT ["estimation"]
CMD ["api", "--host", "0.0.0.0"]
