package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** A request that is answered with a JSON-RPC error. */
final class RpcError extends RuntimeException {
  static final int PARSE_ERROR = -32700;
  static final int INVALID_REQUEST = -32600;
  static final int METHOD_NOT_FOUND = -32601;
  static final int INVALID_PARAMS = -32602;
  static final int UNSUPPORTED_VERSION = -32022;

  final ObjectNode json;

  RpcError(int code, String message) {
    super(message);
    json = Wire.object().put("code", code).put("message", message);
  }
}
