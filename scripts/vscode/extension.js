// Tells VS Code how to start Alula's debug adapter.
const vscode = require("vscode");

exports.activate = (context) => {
  const factory = {
    createDebugAdapterDescriptor: (session) =>
      new vscode.DebugAdapterExecutable(session.configuration.alula || "alula", ["debug"], {
        cwd: session.workspaceFolder?.uri.fsPath,
      }),
  };
  context.subscriptions.push(vscode.debug.registerDebugAdapterDescriptorFactory("alula", factory));
};
