export { scan } from "../scanner/camera";
