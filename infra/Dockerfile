# Build from the repository's root: docker build -f infra/Dockerfile -t bugline .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn -B -ntp -Dquick -Dmaven.test.skip -pl services/cli -am package

FROM eclipse-temurin:17-jre
RUN useradd --uid 10001 --create-home bugline && install -d -o bugline -g bugline -m 700 /data /drafts
COPY --from=build /source/services/cli/target/lib /opt/bugline/lib
COPY --from=build /source/services/cli/target/bugline.jar /opt/bugline/
USER 10001
WORKDIR /home/bugline
ENV BUGLINE_DATA=/data BUGLINE_DRAFTS=/drafts BUGLINE_API_HOST=0.0.0.0 BUGLINE_API_PORT=8417
EXPOSE 8417
ENTRYPOINT ["java", "-Xmx1g", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError", "-jar", "/opt/bugline/bugline.jar"]
CMD ["up"]
