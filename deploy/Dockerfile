# Build from the project's top folder: docker build --file deploy/Dockerfile .
FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 SKUNKLINE_HOME=/data SKUNKLINE_BIND=0.0.0.0:8000
WORKDIR /source

COPY deploy/requirements.txt deploy/
RUN pip install --no-cache-dir --requirement deploy/requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

RUN useradd --system --uid 1000 skunkline && install -d -o skunkline -m 700 /data
USER 1000
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["gunicorn", "--config", "python:deploy.gunicorn"]
