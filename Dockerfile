# The full image has a C compiler, for the engines. The build fetches Node by itself.
FROM python:3.14 AS build
COPY . /source
RUN python -m venv /opt/stonetable
RUN /opt/stonetable/bin/pip install --constraint /source/constraints.txt "/source[postgres]"

FROM python:3.14-slim
COPY --from=build /opt/stonetable /opt/stonetable
RUN useradd --system --create-home --home-dir /var/lib/stonetable stonetable
USER stonetable
ENV PATH=/opt/stonetable/bin:$PATH
ENV STONETABLE_DATABASE=sqlite:////var/lib/stonetable/games.db
VOLUME /var/lib/stonetable
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["stonetable", "serve", "--no-browser", "--host", "0.0.0.0"]
