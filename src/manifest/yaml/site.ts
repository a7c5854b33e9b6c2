export { Place as Site } from './place.js'
