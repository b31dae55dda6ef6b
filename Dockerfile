FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp
# Installed from the tarball, so the image holds what the package does and no build tools.
RUN npm install --global --prefix /opt/ninedots /tmp/ninedots-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/ninedots /opt/ninedots
ENV PATH=/opt/ninedots/bin:$PATH HOST=0.0.0.0 PORT=3000 NINEDOTS_DATA=/data
RUN install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["ninedots"]
