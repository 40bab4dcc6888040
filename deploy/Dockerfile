# From the repository's root: docker build -f deploy/Dockerfile -t turnlog:0.1.0 .
ARG BUILD_BASE=maven:3.9-eclipse-temurin-17
# RocksDB needs glibc, so this is no Alpine image. The health check needs bash.
ARG RUN_BASE=eclipse-temurin:17-jre

FROM ${BUILD_BASE} AS build
WORKDIR /src
COPY . .
RUN mvn -B -Dquick -Dmaven.test.skip package && mv deploy/target/dist/turnlog-* /opt/turnlog

FROM ${RUN_BASE}
RUN useradd --uid 10001 --create-home turnlog && install -d -o turnlog -m 700 /data
COPY --from=build /opt/turnlog /opt/turnlog
ENV PATH=/opt/turnlog/bin:$PATH
USER 10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=10m CMD ["bash", "-c", \
  "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /health/readiness HTTP/1.0\\r\\n\\r\\n' >&3 && read -r _ status _ <&3 && [ $status = 200 ]"]
ENTRYPOINT ["turnlog"]
CMD ["serve", "--data", "/data", "--bind", "0.0.0.0"]
