# What an agent finds in a container. Build it with `./legwork doctor --build-image`; the context is infra/.
FROM docker.io/library/node:24-bookworm-slim

RUN apt-get update \
  && apt-get install --yes --no-install-recommends \
    bc ca-certificates curl file git jq less procps ripgrep unzip \
    poppler-utils pandoc fonts-dejavu-core \
    python3 python-is-python3 python3-pip python3-venv \
    python3-docx python3-openpyxl python3-pil python3-pypdf \
  && rm -rf /var/lib/apt/lists/*

WORKDIR /opt/clis
COPY clis/package.json clis/package-lock.json ./
# Only Claude Code's install script is needed: it puts the binary in place.
RUN npm ci --ignore-scripts --include=optional --no-audit --no-fund \
  && node node_modules/@anthropic-ai/claude-code/install.cjs \
  && npm cache clean --force

# Codex runs commands in a login shell, where Debian's profile would drop `laptop` from the PATH.
# With an open network, `pip install` goes to the agent's home.
RUN : > /etc/profile \
  && printf '[global]\nbreak-system-packages = true\n' > /etc/pip.conf

ENTRYPOINT []
USER 1000:1000
WORKDIR /work
