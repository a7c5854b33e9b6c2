export { workerEnvironment } from './settings.js'
