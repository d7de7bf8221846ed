"""Reading the environment. docs/operations.md describes every setting."""

import logging
import os
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from estimation.embedded.data_dir import default_data_dir
from estimation.failure import Failure
from service.config import Config

PREFIX = "ESTIMATION_"

_PROCESSES = min(os.cpu_count() or 1, 4)

log = logging.getLogger(__name__)


class Settings(BaseSettings, Config):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    database_url: SecretStr = Field(default=SecretStr(""), validation_alias="DATABASE_URL")
    redis_url: SecretStr = Field(default=SecretStr(""), validation_alias="REDIS_URL")
    data_dir: Path = Field(default_factory=default_data_dir)
    api_processes: int = Field(default=_PROCESSES, ge=1, le=256)
    workers: int = Field(default=_PROCESSES, ge=1, le=256)
    warm_bots: bool = True
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("database_url")
    @classmethod
    def _is_postgres(cls, url: SecretStr) -> SecretStr:
        text = url.get_secret_value()
        if (
            text
            and not text.startswith(("postgresql://", "postgres://"))
            and ("://" in text or "=" not in text)
        ):
            raise ValueError("it must be like postgresql://user:password@host:5432/database")
        return url

    @field_validator("redis_url")
    @classmethod
    def _is_redis(cls, url: SecretStr) -> SecretStr:
        parts = urlsplit(url.get_secret_value())
        if url and (parts.scheme not in ("redis", "rediss", "unix") or parts.port == 0):
            raise ValueError("it must be like redis://:password@host:6379/0")
        return url

    def require_urls(self) -> None:
        for name, url in (("DATABASE_URL", self.database_url), ("REDIS_URL", self.redis_url)):
            if not url:
                raise Failure(f"{name} is not set. Set it, or run `estimation serve`, which needs no set-up.")


def read_settings(data_dir: Path | None = None) -> Settings:
    known = {_variable(name) for name in Settings.model_fields}
    for name in os.environ.keys() - known:
        if name.startswith(PREFIX):  # not fatal: Kubernetes sets such names for a service called estimation
            log.warning("%s is not a setting, and is ignored", name)
    try:
        settings = Settings()
    except ValidationError as error:
        faults = (f"{_variable(str(fault['loc'][0]))} is wrong: {fault['msg']}" for fault in error.errors())
        raise Failure("\n".join(faults).replace("Value error, ", "")) from None
    return settings.model_copy(update={"data_dir": data_dir}) if data_dir else settings


def _variable(field: str) -> str:
    return field.upper() if field.lower().endswith("_url") else PREFIX + field.upper()
