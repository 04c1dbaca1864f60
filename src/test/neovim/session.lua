-- An editing session for NeovimIT. It prints what the server reports, and saves the edited file.
local TIMEOUT_MILLIS = 60000
local POSITION_ENCODING = "utf-16"

local function wait_for_diagnostics(count)
  local has_count = function() return #vim.diagnostic.get(0) == count end
  assert(vim.wait(TIMEOUT_MILLIS, has_count, 10), "timeout while waiting for " .. count .. " diagnostics")
  return vim.diagnostic.get(0)
end

local function send_request(method, params)
  params.textDocument = { uri = vim.uri_from_bufnr(0) }
  local _, response = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, TIMEOUT_MILLIS)))
  return assert(response.result, method .. " returned no result")
end

local function run_session()
  local diagnostic = wait_for_diagnostics(1)[1]
  io.write("line ", diagnostic.lnum + 1, ": ", diagnostic.message, "\n")

  local position = { line = diagnostic.lnum, character = #"When " }
  local range = { start = position, ["end"] = position }
  local actions = send_request("codeAction", { range = range, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(actions[1].edit, POSITION_ENCODING)
  wait_for_diagnostics(0)

  io.write(send_request("hover", { position = position }).contents.value, "\n")
  vim.lsp.util.apply_workspace_edit(send_request("rename", { position = position, newName = "ana" }), POSITION_ENCODING)
  local edits = send_request("formatting", { options = { tabSize = 2, insertSpaces = true } })
  vim.lsp.util.apply_text_edits(edits, vim.api.nvim_get_current_buf(), POSITION_ENCODING)
  vim.cmd("write")
end

local is_success, message = pcall(run_session)
if not is_success then io.stderr:write(message, "\n") end
vim.cmd(is_success and "quitall" or "cquit")
