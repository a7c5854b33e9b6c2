export { CheckedMapping as Section } from './checked.js'
