#   docker build -t fray .
#   docker run -d --name fray -p 4000:4000 -p 4001:4001 -v fray:/data fray [SERVE-FLAG...]
#   docker exec fray fray ctl status
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
# The packages get a layer of their own, which a change to the code leaves alone.
COPY packages.txt ./
COPY scripts/setup scripts/
RUN scripts/setup build deb
COPY . .
RUN scripts/package

FROM ${BASE}
# The .deb knows which libraries it needs.
COPY --from=build /src/build/fray_*.deb /tmp/
RUN apt-get update \
    && apt-get install -y --no-install-recommends /tmp/fray_*.deb \
    && rm -rf /tmp/fray_*.deb /var/lib/apt/lists/* \
    && useradd --uid 4000 --no-create-home --home-dir /data --shell /usr/sbin/nologin fray \
    && install -d -o fray -g fray -m 700 /data
USER fray
ENV FRAY_DATA=/data
VOLUME /data
EXPOSE 4000 4001
ENTRYPOINT ["fray", "serve", "--listen", "*"]
