// The bundler copies the library's hundreds of exports for each file that imports a value, which slows activation.
export {
  NotificationType,
  NotificationType0,
  ProgressType,
  RequestType,
  RequestType0,
  type Location,
  type Position,
  type Range,
} from 'vscode-languageserver-protocol';
